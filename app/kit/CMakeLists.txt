add_library(boomoo_kit STATIC
    button_bar.cpp button_bar.h
    controls.cpp controls.h
    expander.cpp expander.h
    file_dialogs.cpp file_dialogs.h
    fitting_label.cpp fitting_label.h
    form_dialog.cpp form_dialog.h
    headline.cpp headline.h
    image_preview.cpp image_preview.h
    keys.cpp keys.h
    notices.cpp notices.h
    number_field.h
    painted_list.cpp painted_list.h
    remark_list.cpp remark_list.h
    text_view.cpp text_view.h
)
target_link_libraries(boomoo_kit PUBLIC boomoo_render Qt6::Widgets)
precompile_widgets(boomoo_kit)
