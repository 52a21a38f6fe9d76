add_library(boomoo_export STATIC
    export_command.cpp export_command.h
    gif_maker.cpp gif_maker.h
    gif_writer.cpp gif_writer.h
    page.cpp page.h
    palette.cpp palette.h
    picture.cpp picture.h
    worksheet.cpp worksheet.h
)
target_link_libraries(boomoo_export PUBLIC boomoo_stage PRIVATE GIF::GIF Qt6::Svg)
precompile_widgets(boomoo_export)
