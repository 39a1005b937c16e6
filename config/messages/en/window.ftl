## system

only-web-e-mail = Only web and e-mail links can be opened.
system-open = open
system-show = show

## main

usage-plenum =
    Usage: plenum-desktop [DIR]

    Opens Plenum's window, with DIR as the launcher's project.

## menus

about-plenum = About Plenum
hide-plenum = Hide Plenum
hide-others = Hide Others
menus-undo = Undo
menus-redo = Redo
menus-cut = Cut
menus-copy = Copy
menus-paste = Paste
select-all = Select All
menus-minimize = Minimize
menus-zoom = Zoom
close-window = Close Window
menus-update = update
menus-menus = the menus

## zoom

zoom-zoom = zoom to
zoom-write = write
menu-file = &File
menu-edit = &Edit
menu-view = &View
menu-meeting = &Meeting
menu-help = &Help
menu-window = Window
