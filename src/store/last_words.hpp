#pragma once

#include <functional>

namespace gg::store {

// While one lives, a crash on the thread that made it first calls `say`, and then goes on as it
// would have. That is not safe in a signal handler, but the program is lost anyway; if `say` hangs,
// an alarm ends it.
class LastWords {
public:
    explicit LastWords(std::function<void()> say);
    LastWords(const LastWords&) = delete;
    LastWords& operator=(const LastWords&) = delete;
    ~LastWords();

private:
    std::function<void()> say_;
};

}  // namespace gg::store
