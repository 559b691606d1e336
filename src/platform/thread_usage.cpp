#include "platform/thread_usage.hpp"

#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <new>

namespace gg {
namespace {

thread_local std::int64_t allocation_count = 0;

}  // namespace

double thread_cpu_ms() {
    std::timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

std::int64_t thread_allocations() {
    return allocation_count;
}

}  // namespace gg

// These replace the standard library's functions in the whole program. They are not inlined, or the
// compiler takes the pairing of new with free for a mistake.
[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++gg::allocation_count;
    return std::malloc(std::max<std::size_t>(size, 1));
}

[[gnu::noinline]] void* operator new(std::size_t size) {
    if (void* const memory = operator new(size, std::nothrow)) return memory;
    throw std::bad_alloc();
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}
