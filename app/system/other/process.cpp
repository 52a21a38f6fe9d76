#include "system/process.h"

namespace boomoo::system {

Run runProcess(const Launch& /*launch*/) {
    throw std::system_error(std::make_error_code(std::errc::not_supported),
                            "programs can be judged only on Linux");
}

} // namespace boomoo::system
