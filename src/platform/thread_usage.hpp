#pragma once

#include <cstdint>

// What the calling thread has used so far. Benchmarks and tests subtract two readings.
namespace gg {

double thread_cpu_ms();

// Counts the calls of operator new. Box2D and SDL call malloc themselves, so they are not counted.
std::int64_t thread_allocations();

}  // namespace gg
