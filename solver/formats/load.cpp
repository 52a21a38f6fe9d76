#include "formats/load.h"

#include "formats/scenario.h"

namespace boomoo {

ReadResult loadMazes(std::string_view bytes, const std::filesystem::path& folder, int ghosts) {
    ReadResult result = readMazes(bytes);
    return result.error && scenario::countAgents(bytes)
               ? scenario::read(bytes, ghosts, scenario::mapsNear(folder))
               : result;
}

} // namespace boomoo
