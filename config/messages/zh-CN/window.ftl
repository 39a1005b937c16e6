## system

only-web-e-mail = 只能打开网页和电子邮件链接。
system-open = 打开
system-show = 显示

## main

usage-plenum =
    用法：plenum-desktop [DIR]

    打开 Plenum 的窗口，并以 DIR 作为新会议的项目。

## menus

about-plenum = 关于 Plenum
hide-plenum = 隐藏 Plenum
hide-others = 隐藏其他
menus-undo = 撤销
menus-redo = 重做
menus-cut = 剪切
menus-copy = 拷贝
menus-paste = 粘贴
select-all = 全选
menus-minimize = 最小化
menus-zoom = 缩放
close-window = 关闭窗口
menus-update = 更新
menus-menus = 菜单

## zoom

zoom-zoom = 缩放到
zoom-write = 写入
menu-file = 文件
menu-edit = 编辑
menu-view = 视图
menu-meeting = 会议
menu-help = 帮助
menu-window = 窗口
