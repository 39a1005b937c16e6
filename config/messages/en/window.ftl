## system

link-not-web-or-mail = Only web and e-mail links can be opened.
verb-open-link = open
verb-reveal = show

## main

desktop-usage =
    Usage: plenum-desktop [DIR]

    Opens Plenum's window, with DIR as the launcher's project.

## menus

about-plenum = About Plenum
hide-plenum = Hide Plenum
hide-others = Hide Others
menu-undo = Undo
menu-redo = Redo
menu-cut = Cut
menu-copy = Copy
menu-paste = Paste
select-all = Select All
menu-minimize = Minimize
menu-zoom = Zoom
close-window = Close Window
verb-update-menus = update
the-menus = the menus

## zoom

verb-zoom-to = zoom to
verb-write-zoom = write
menu-file = &File
menu-edit = &Edit
menu-view = &View
menu-meeting = &Meeting
menu-help = &Help
menu-window = Window
