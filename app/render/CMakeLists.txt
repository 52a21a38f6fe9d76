add_library(boomoo_render STATIC
    camera.cpp camera.h
    exhibit.cpp exhibit.h
    icons.cpp icons.h
    legend.cpp legend.h
    lettering.cpp lettering.h
    marks.cpp marks.h
    scene.cpp scene.h
    terrain.cpp terrain.h
    theme.cpp theme.h
    track.cpp track.h
    trail.cpp trail.h
)
target_link_libraries(boomoo_render PUBLIC boomoo_model PRIVATE Qt6::Svg)
target_precompile_headers(boomoo_render PRIVATE <QGuiApplication> <QPainter> <boomoo/formats.h>)
