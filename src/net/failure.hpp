#pragma once

#include <string>

#include "content/ids.hpp"
#include "core/fields.hpp"

namespace gg::net {

// Why an online game could not begin, or cannot go on. A refusal is sent as its number, and must be
// understood by other versions, so add new kinds at the end.
enum class FailureKind {
    WrongVersion,  // `detail` is the host's version
    Full,
    Declined,  // the host did not admit a joiner from the local network
    Removed,
    HostLeft,
    BadData,   // the other machine sent what cannot be used; `detail` says what
    NoAnswer,  // no host answered
    HostLost,  // the host fell silent
    BadCode,   // the text is not a code; `detail` says why
    NoSocket,  // the system gave no port; `detail` has its reason
};
inline constexpr Names<10> kFailureKindNames{"wrong_version", "full",     "declined",  "removed",
                                             "host_left",     "bad_data", "no_answer", "host_lost",
                                             "bad_code",      "no_socket"};
constexpr const auto& names_of(FailureKind /*any*/) {
    return kFailureKindNames;
}

struct Failure {
    FailureKind kind = FailureKind::NoAnswer;
    std::string detail{};

    GG_FIELDS(kind, detail)
};

}  // namespace gg::net
