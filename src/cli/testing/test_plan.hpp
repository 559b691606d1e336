#pragma once

#include <string>
#include <vector>

namespace gg::cli {

// Returns each file among `paths`, and in place of each folder the scripts under it, by name.
// Throws InputError if a folder has none.
std::vector<std::string> find_test_scripts(const std::vector<std::string>& paths);

// Divides the scripts into batches of indices. The batches may run at the same time, and the
// scripts of one batch must run in order. Scripts that name the same save or picture are in one
// batch, because one may read what another writes.
std::vector<std::vector<std::size_t>> plan_batches(const std::vector<std::string>& scripts);

}  // namespace gg::cli
