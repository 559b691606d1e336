// The entry points of libFuzzer. It leaves arguments that begin with two dashes to us:
// --target=NAME chooses the target, and --seeds=DIR writes its seeds there first.
#include <fmt/format.h>

#include <cstring>

#include "fuzz/targets.hpp"
#include "platform/files.hpp"

namespace {

const gg::fuzz::Target* chosen_target = nullptr;

std::string_view option(std::span<char* const> arguments, std::string_view start) {
    for (const std::string_view argument : arguments) {
        if (argument.starts_with(start)) return argument.substr(start.size());
    }
    return {};
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer's own
extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

int LLVMFuzzerInitialize(int* count, char*** values) {
    const std::span<char* const> arguments(*values, *count);
    for (const gg::fuzz::Target& target : gg::fuzz::targets()) {
        if (target.name == option(arguments, "--target=")) chosen_target = &target;
    }
    if (!chosen_target) {
        fmt::print(stderr, "--target=NAME names none of the targets; see tools/fuzz\n");
        std::exit(2);
    }
    const std::filesystem::path folder = option(arguments, "--seeds=");
    if (folder.empty()) return 0;
    int number = 0;
    for (const std::string& seed : chosen_target->seeds())
        gg::write_bytes(folder / fmt::format("seed-{}", ++number), seed);
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room,
                                    unsigned int seed) {
    gg::Random random{seed};
    if (gg::roll_chance(random, 0.5f)) return LLVMFuzzerMutate(data, size, room);
    const std::string changed =
        gg::fuzz::with_edge_case_number({reinterpret_cast<const char*>(data), size}, random);
    if (changed.size() > room) return size;
    std::memcpy(data, changed.data(), changed.size());
    return changed.size();
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    gg::fuzz::is_accepted(*chosen_target, {reinterpret_cast<const char*>(data), size});
    return 0;
}
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
