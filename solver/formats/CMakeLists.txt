add_library(boomoo_formats OBJECT
    caption_text.cpp caption_text.h
    cow_text.cpp cow_text.h
    decode.cpp decode.h
    exact_bytes.cpp
    ghost_text.cpp ghost_text.h
    lines.cpp lines.h
    maze_file.cpp
    movingai_map.cpp movingai_map.h
    near_header.cpp near_header.h
    plan_check.cpp
    plan_text.cpp plan_text.h
    read_text.cpp read_text.h
    refusal.h
    scenario.cpp scenario.h
    survey.cpp survey.h
)
target_link_libraries(boomoo_formats PUBLIC boomoo_ghosts boomoo_cow PRIVATE ICU::uc)
