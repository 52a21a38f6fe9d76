add_library(boomoo_window STATIC
    canvas.cpp canvas.h
    caption_bar.cpp caption_bar.h
    judge_commands.cpp judge_commands.h
    lanes.cpp lanes.h
    lesson_bar.cpp lesson_bar.h
    main_window.cpp main_window.h
    maze_commands.cpp maze_commands.h
    maze_list.cpp maze_list.h
    menus.cpp menus.h
    panes.cpp panes.h
    present_bar.cpp present_bar.h
    start_page.cpp start_page.h
    status_bar.cpp status_bar.h
    style.cpp style.h
    timeline.cpp timeline.h
    view_commands.cpp view_commands.h
    workspace.cpp workspace.h
    zoom_bar.cpp zoom_bar.h
    dialogs/caption_dialog.cpp dialogs/caption_dialog.h
    dialogs/export_dialog.cpp dialogs/export_dialog.h
    dialogs/generate_dialog.cpp dialogs/generate_dialog.h
    dialogs/help_dialogs.cpp dialogs/help_dialogs.h
    dialogs/limits_dialog.cpp dialogs/limits_dialog.h
    dialogs/new_dialog.cpp dialogs/new_dialog.h
    dialogs/resize_dialog.cpp dialogs/resize_dialog.h
    dialogs/size_fields.cpp dialogs/size_fields.h
    dialogs/test_set_dialog.cpp dialogs/test_set_dialog.h
    dialogs/worksheet_dialog.cpp dialogs/worksheet_dialog.h
    files/exporter.cpp files/exporter.h
    files/file_open_events.cpp files/file_open_events.h
    files/opener.cpp files/opener.h
    files/recovery_offers.cpp files/recovery_offers.h
    files/saver.cpp files/saver.h
)
target_link_libraries(boomoo_window PUBLIC boomoo_export boomoo_modes PRIVATE Qt6::PrintSupport)
precompile_widgets(boomoo_window)
