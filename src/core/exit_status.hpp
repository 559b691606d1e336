#pragma once

namespace gg {

// The program's exit statuses, which the manual documents.
enum ExitStatus : int {
    Success = 0,
    CheckFailed = 1,  // an expectation, a check or a verification failed
    BadInput = 2,     // an argument or a file was wrong, or a write failed
};

}  // namespace gg
