#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "content/level/plots.hpp"
#include "core/random.hpp"

namespace gg {

// What a frame needs at one place.
struct PieceRequest {
    std::string folder{};  // relative to the frame
    SourceLocation where{};
    std::string label{};        // what asks for the piece, for messages
    std::string description{};  // completes "the folder has no ..."
    // Each of these may throw, to report a map that should not be in the folder.
    std::function<bool(const tiled::Map&)> fits{};
    std::function<bool(const std::filesystem::path&)> has_right_name{};  // optional
};

// Chooses a frame's pieces, the maps that are pasted into it, and reads each only once.
class PieceLibrary {
public:
    // The arguments must outlive the library. The pieces' tilesets are added to the frame.
    PieceLibrary(const FileSystem& files, tiled::Map& frame, std::filesystem::path folder,
                 const PlotSelection& selection, const std::vector<std::filesystem::path>& roots);

    // Returns a copy of one of the least used maps that fit, with its `pick_count`s applied.
    tiled::Map take(const PieceRequest& request);

    // Returns the files that were taken, in order.
    const std::vector<std::string>& taken() const { return taken_; }

private:
    const std::vector<std::string>& maps_in(const std::string& folder);
    std::vector<std::string> candidates_for(const PieceRequest& request);
    const tiled::Map& load(const std::string& file, const SourceLocation& named_at);
    std::string choose(const PieceRequest& request);

    const FileSystem* files_;
    tiled::Map* frame_;
    std::filesystem::path folder_;
    const PlotSelection* selection_;
    const std::vector<std::filesystem::path>* roots_;
    Random choice_rng_;
    Random object_seeds_;
    std::map<std::string, std::vector<std::string>> listings_;
    std::map<std::string, tiled::Map> loaded_;
    std::map<std::string, int> use_counts_;
    std::vector<std::string> taken_;
};

// Removes a piece's starts. A plot has one only so that it can be played on its own.
void remove_starts(tiled::Map& piece);

}  // namespace gg
