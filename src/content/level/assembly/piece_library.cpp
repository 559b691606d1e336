#include "content/level/assembly/piece_library.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "content/asset_files.hpp"
#include "content/level/assembly/random_picks.hpp"
#include "content/level/parse_level.hpp"
#include "core/text.hpp"
#include "tiled/map_files.hpp"

namespace gg {
namespace {

void require_no_plots(const tiled::Map& piece) {
    for (const tiled::Layer& layer : piece.layers) {
        for (const tiled::Object& object : layer.objects) {
            if (trim_lower(object.class_name) == "plot" && find_value(object.properties, "plots"))
                throw InputError(object.where, object_label(object) + ": plots cannot be nested");
        }
    }
}

float weight_of(const tiled::Map& piece) {
    const std::optional<Value> weight = find_value(piece.properties, "plot_weight");
    return weight ? weight->as_float(0.0f, 1.0f) : 1.0f;
}

}  // namespace

PieceLibrary::PieceLibrary(const FileSystem& files, tiled::Map& frame, std::filesystem::path folder,
                           const PlotSelection& selection,
                           const std::vector<std::filesystem::path>& roots)
    : files_(&files),
      frame_(&frame),
      folder_(std::move(folder)),
      selection_(&selection),
      roots_(&roots),
      choice_rng_{selection.seed},
      object_seeds_(assembly_rng(selection.seed, AssemblyStream::PieceObjects)) {}

tiled::Map PieceLibrary::take(const PieceRequest& request) {
    const bool is_preset = taken_.size() < selection_->plots.size();
    taken_.push_back(is_preset ? selection_->plots[taken_.size()] : choose(request));
    ++use_counts_[taken_.back()];

    tiled::Map piece = load(taken_.back(), request.where);
    // Each piece has its own generator, so that editing one does not change the others.
    Random rng{roll_bits(object_seeds_)};
    apply_picks(piece, take_picks(piece), rng);
    return piece;
}

// Listing a folder reads its files, so each is listed once.
const std::vector<std::string>& PieceLibrary::maps_in(const std::string& folder) {
    const auto [entry, is_new] = listings_.try_emplace(folder);
    std::vector<std::string>& names = entry->second;
    if (!is_new) return names;
    const std::filesystem::path own = files_->resolve(folder_, folder);
    for (const std::filesystem::path& file : tiled::list_maps(*files_, own))
        names.push_back(fmt::format("{}/{}", folder, file.filename().string()));

    for (const std::filesystem::path& added : mod_counterparts(*files_, *roots_, own)) {
        for (const std::filesystem::path& file : tiled::list_maps(*files_, added)) {
            // A mod's piece replaces the game's piece of the same name, in either format.
            const std::string replaced = fmt::format("{}/{}", folder, file.stem().string());
            std::erase_if(names, [&](const std::string& name) {
                return name.substr(0, name.rfind('.')) == replaced;
            });
            names.push_back(file.string());
        }
    }
    return names;
}

// Returns the files in a random order, with the least used first.
std::vector<std::string> PieceLibrary::candidates_for(const PieceRequest& request) {
    std::vector<std::string> files = maps_in(request.folder);
    if (files.empty()) {
        throw InputError(request.where, fmt::format("{}: there is no folder \"{}\" with maps in it",
                                                    request.label, request.folder));
    }
    if (request.has_right_name)
        std::erase_if(files,
                      [&](const std::string& file) { return !request.has_right_name(file); });
    shuffle_items(files, choice_rng_);
    std::stable_sort(files.begin(), files.end(), [&](const std::string& a, const std::string& b) {
        return use_counts_[a] < use_counts_[b];
    });
    return files;
}

const tiled::Map& PieceLibrary::load(const std::string& file, const SourceLocation& named_at) {
    if (const auto known = loaded_.find(file); known != loaded_.end()) return known->second;
    tiled::Map piece =
        tiled::read_piece(*files_, files_->resolve(folder_, file), *frame_, named_at);
    require_no_plots(piece);
    return loaded_.emplace(file, std::move(piece)).first->second;
}

// A weight is the chance that a map is taken when its turn comes, so most maps need not be read.
std::string PieceLibrary::choose(const PieceRequest& request) {
    std::optional<std::string> first_that_fits;
    for (const std::string& file : candidates_for(request)) {
        const tiled::Map& candidate = load(file, request.where);
        if (!request.fits(candidate)) continue;
        const float weight = weight_of(candidate);
        if (weight >= 1.0f || roll_chance(choice_rng_, weight)) return file;
        if (!first_that_fits) first_that_fits = file;
    }
    if (first_that_fits) return *first_that_fits;
    throw InputError(request.where, fmt::format("{}: the folder \"{}\" has no {}", request.label,
                                                request.folder, request.description));
}

void remove_starts(tiled::Map& piece) {
    for (tiled::Layer& layer : piece.layers) {
        std::erase_if(layer.objects, [](const tiled::Object& object) {
            return trim_lower(object.class_name) == "player_start";
        });
    }
}

}  // namespace gg
