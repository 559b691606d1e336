#pragma once

#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "core/error.hpp"
#include "platform/file_system.hpp"

namespace gg::audio {

// A WAV or Ogg Vorbis file.
struct AudioFile {
    std::filesystem::path path{};
    SourceLocation named_at{};
    const FileSystem* files = &disk();
};

struct Sound {
    std::vector<AudioFile> takes{};  // never empty
    float volume = 1.0f;
    int max_voices = 4;  // how many instances can play at once
};

struct MusicLayer {
    AudioFile file{};
    float full_at_intensity =
        0.0f;  // it plays at full volume from this intensity up; 0 means always
};

struct Music {
    std::vector<MusicLayer> layers{};  // never empty
    float volume = 1.0f;
    float loop_seconds = 0.0f;  // the loop point; 0 means the end of the longest layer
};

// All sound and music definitions, keyed by lower-case id.
struct SoundCatalog {
    std::map<std::string, Sound> sounds{};
    std::map<std::string, Music> music{};
};

// Reads ROOT/sounds/*.xml of each root in order; a later definition replaces an earlier one with
// the same id. A file ROOT/sounds/ID.wav or .ogg that no XML refers to becomes the sound ID. Throws
// InputError.
SoundCatalog read_catalog(const AssetRoots& roots);
// Like read_catalog, but much faster because it does not open the audio files.
SoundCatalog list_catalog(const AssetRoots& roots);

}  // namespace gg::audio
