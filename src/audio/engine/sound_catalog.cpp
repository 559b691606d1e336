#include "audio/engine/sound_catalog.hpp"

#include <fmt/format.h>

#include <set>

#include "content/asset_files.hpp"
#include "core/text.hpp"
#include "xml/document.hpp"

namespace gg::audio {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view kFileExample = R"(file="...")";

constexpr float kMaxSoundVolume = 4.0f;
constexpr int kMaxVoices = 16;
constexpr float kMaxLoopSeconds = 600.0f;

// The files that the XML refers to. They are not also registered as sounds under their own names.
using ReferencedFiles = std::set<fs::path>;

AudioFile read_audio_file(const FileSystem& files, const xml::Element& element,
                          ReferencedFiles& referenced) {
    const Value file = element.require("file");
    const fs::path path = files.resolve(element.folder(), trimmed(file.text));
    referenced.insert(path.lexically_normal());
    return {path, file.where, &files};
}

std::string read_id(const xml::Element& element) {
    const Value value = element.require("id");
    std::string id = trim_lower(value.text);
    if (id.empty()) value.throw_expected("a name");
    return id;
}

Sound read_sound(const FileSystem& files, const xml::Element& element,
                 ReferencedFiles& referenced) {
    Sound sound;
    sound.volume = element.as_float("volume", sound.volume, 0.0f, kMaxSoundVolume);
    sound.max_voices = element.as_int("voices", sound.max_voices, 1, kMaxVoices);
    for (const xml::Element& take : element.require_children("take", kFileExample)) {
        sound.takes.push_back(read_audio_file(files, take, referenced));
    }
    return sound;
}

Music read_music(const FileSystem& files, const xml::Element& element,
                 ReferencedFiles& referenced) {
    Music music;
    music.volume = element.as_float("volume", music.volume, 0.0f, kMaxSoundVolume);
    music.loop_seconds = element.as_float("seconds", music.loop_seconds, 0.0f, kMaxLoopSeconds);
    for (const xml::Element& layer : element.require_children("layer", kFileExample)) {
        const float full_at_intensity = layer.as_float("intensity", 0.0f, 0.0f, 1.0f);
        music.layers.push_back({read_audio_file(files, layer, referenced), full_at_intensity});
    }
    return music;
}

void read_document(const FileSystem& files, const fs::path& path, SoundCatalog& catalog,
                   ReferencedFiles& referenced) {
    const xml::Document document(files, path, "sounds", xml::Format::Native);
    for (const xml::Element& element : document.root().children("sound")) {
        const std::string id = read_id(element);
        catalog.sounds[id] = read_sound(files, element, referenced);
    }
    for (const xml::Element& element : document.root().children("music")) {
        const std::string id = read_id(element);
        catalog.music[id] = read_music(files, element, referenced);
    }
    document.reject_unknown_names();
}

void add_unreferenced_files(const FileSystem& files, const fs::path& folder,
                            const ReferencedFiles& referenced, SoundCatalog& catalog) {
    for (const std::string_view extension : {".wav", ".ogg"}) {
        for (const fs::path& path : files.list_files(folder, extension)) {
            if (referenced.contains(path.lexically_normal())) continue;
            const AudioFile file{path, {path.string()}, &files};
            catalog.sounds[trim_lower(path.stem().string())] = Sound{.takes = {file}};
        }
    }
}

// Files are checked here so that machines with and without an audio device reject the same ones.
void check_audio_signature(const AudioFile& file) {
    const std::string bytes = file.files->read_bytes(file.path, file.named_at);
    if (!bytes.starts_with("RIFF") && !bytes.starts_with("OggS")) {
        throw InputError(file.named_at, fmt::format("{} is not a WAV or Ogg Vorbis file",
                                                    file.path.filename().string()));
    }
}

}  // namespace

SoundCatalog list_catalog(const AssetRoots& roots) {
    const FileSystem& files = *roots.files;
    SoundCatalog catalog;
    ReferencedFiles referenced;
    for (const fs::path& root : roots.folders) {
        const std::vector<fs::path> folders =
            folders_in_load_order(files, files.resolve(root, "sounds"));
        // All XML comes first, because it may refer to a file in another folder.
        std::vector<SoundCatalog> described(folders.size());
        for (std::size_t index = 0; index < folders.size(); ++index) {
            for (const fs::path& path : files.list_files(folders[index], ".xml"))
                read_document(files, path, described[index], referenced);
        }
        for (std::size_t index = 0; index < folders.size(); ++index) {
            for (auto& [id, sound] : described[index].sounds) catalog.sounds[id] = std::move(sound);
            for (auto& [id, music] : described[index].music) catalog.music[id] = std::move(music);
            add_unreferenced_files(files, folders[index], referenced, catalog);
        }
    }
    return catalog;
}

SoundCatalog read_catalog(const AssetRoots& roots) {
    SoundCatalog catalog = list_catalog(roots);
    for (const auto& [id, sound] : catalog.sounds) {
        for (const AudioFile& take : sound.takes) check_audio_signature(take);
    }
    for (const auto& [id, music] : catalog.music) {
        for (const MusicLayer& layer : music.layers) check_audio_signature(layer.file);
    }
    return catalog;
}

}  // namespace gg::audio
