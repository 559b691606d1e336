#pragma once

#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "core/error.hpp"

namespace gg::mixer {

// A WAV or Ogg Vorbis file.
struct AudioFile {
    std::filesystem::path path{};
    Where named_at{};
};

struct Sound {
    std::vector<AudioFile> takes{};  // never empty
    float volume = 1.0f;
    int most_voices = 4;  // how many times over it can sound at once
};

struct Layer {
    AudioFile file{};
    float joins_at = 0.0f;  // the intensity from which it plays in full; 0 is always
};

struct Music {
    std::vector<Layer> layers{};  // never empty
    float volume = 1.0f;
    float loop_seconds = 0.0f;  // where it goes round; 0 is at the end of the longest layer
};

// By id, in lower case.
struct Catalog {
    std::map<std::string, Sound> sounds{};
    std::map<std::string, Music> music{};
};

// Reads ROOT/sounds/*.xml of each root in order; the same id replaces. A bare ROOT/sounds/ID.wav
// or .ogg that no XML names is the sound ID. Throws InputError.
Catalog read_catalog(std::span<const std::filesystem::path> roots);
// The same, but without looking into the sound files, which is much quicker.
Catalog list_catalog(std::span<const std::filesystem::path> roots);

}  // namespace gg::mixer
