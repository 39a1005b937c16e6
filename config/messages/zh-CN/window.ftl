## system

link-not-web-or-mail = 只能打开网页和电子邮件链接。
verb-open-link = 打开
verb-reveal = 显示

## main

desktop-usage =
    用法：plenum-desktop [DIR]

    打开 Plenum 的窗口，并以 DIR 作为新会议的项目。

## menus

about-plenum = 关于 Plenum
hide-plenum = 隐藏 Plenum
hide-others = 隐藏其他
menu-undo = 撤销
menu-redo = 重做
menu-cut = 剪切
menu-copy = 拷贝
menu-paste = 粘贴
select-all = 全选
menu-minimize = 最小化
menu-zoom = 缩放
close-window = 关闭窗口
verb-update-menus = 更新
the-menus = 菜单

## zoom

verb-zoom-to = 缩放到
verb-write-zoom = 写入
menu-file = 文件
menu-edit = 编辑
menu-view = 视图
menu-meeting = 会议
menu-help = 帮助
menu-window = 窗口
