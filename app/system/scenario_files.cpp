#include "system/scenario_files.h"

#include "system/file_error.h"

#include <boomoo/experimental/mapf.h>

#include <algorithm>

namespace boomoo::system {

std::array<std::pair<std::filesystem::path, std::string>, 2>
scenarioFiles(const GhostMaze& maze, const std::filesystem::path& named) {
    std::string mapName = toUtf8(named.stem()) + ".map";
    // Other tools split a scenario's lines at any white space.
    std::ranges::replace_if(mapName, [](unsigned char c) { return c <= ' ' || c == '\\'; }, '_');
    std::filesystem::path scenario = named;
    if (named.extension() == ".map") {
        scenario.replace_extension(".scen");
    }
    return {{{scenario, writeScenario(maze, mapName)},
             {named.parent_path() / fromUtf8(mapName), writeMap(maze.grid)}}};
}

} // namespace boomoo::system
