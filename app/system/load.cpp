#include "formats/load.h"

#include "formats/scenario.h"

namespace boomoo {

ReadResult loadMazes(std::string_view bytes, const std::filesystem::path& folder, int ghosts) {
    ReadResult result = readMazes(bytes);
    if (result.error && scenario::countAgents(bytes)) {
        return scenario::read(bytes, ghosts, scenario::mapsNear(folder));
    }
    return result;
}

} // namespace boomoo
