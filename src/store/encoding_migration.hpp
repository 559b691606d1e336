#pragma once

#include "core/bundle.hpp"

namespace gg::store {

// Format 1 of saves and replays held text files as they were on the disk: in UTF-8, UTF-16 or
// Windows-1252. This turns each into the UTF-8 text that the game of that time read from it.
void migrate_to_utf8(Bundle& files);

}  // namespace gg::store
