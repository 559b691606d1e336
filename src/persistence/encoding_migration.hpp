#pragma once

#include "platform/bundle.hpp"

namespace gg::persistence {

// Saves and replays in format 1 embed text files in their original encoding: UTF-8, UTF-16 or
// Windows-1252. This converts each file to the UTF-8 text that a format 1 game read from it.
void migrate_to_utf8(Bundle& files);

}  // namespace gg::persistence
