#include <algorithm>
#include <array>
#include <limits>
#include <new>
#include <utility>

#include "core/text.hpp"
#include "tiled/map.hpp"
#include "tiled/read_context.hpp"

namespace gg::tiled {
namespace {

void require_orthogonal(const xml::Element& root) {
    const std::optional<Value> orientation = root.find("orientation");
    if (orientation && trim_lower(orientation->text) != "orthogonal") {
        orientation->throw_expected("orthogonal, the only orientation that is supported");
    }
}

void read_render_order(Map& map, const xml::Element& root) {
    constexpr std::array<std::string_view, 4> kOrders{"right-down", "right-up", "left-down",
                                                      "left-up"};
    if (const std::optional<Value> value = root.find("renderorder")) {
        const std::string_view order = kOrders[value->as_choice(kOrders)];
        map.draws_leftward = order.starts_with("left");
        map.draws_upward = order.ends_with("up");
    }
}

// Very old and hand-written maps have no object ids. Tiled numbers such objects in file order.
void number_objects_without_id(Map& map) {
    std::vector<Object*> unnumbered;
    int last_id = 0;
    for (Layer& layer : map.layers) {
        for (Object& object : layer.objects) {
            last_id = std::max(last_id, object.id);
            if (object.id == 0) unnumbered.push_back(&object);
        }
    }
    std::stable_sort(unnumbered.begin(), unnumbered.end(), [](const Object* a, const Object* b) {
        return a->where.line < b->where.line;
    });
    for (Object* const object : unnumbered) {
        if (last_id == std::numeric_limits<int>::max()) {
            throw InputError(object->where, "<object> needs the attribute \"id\"");
        }
        object->id = ++last_id;
    }
}

Map read_root(const FileSystem& files, const xml::Element& root, Map shared) {
    require_orthogonal(root);

    ReadContext ctx{
        .files = files, .map = std::move(shared), .infinite = root.as_bool("infinite", false)};
    ctx.shared_tilesets = ctx.map.tilesets.size();
    Map& map = ctx.map;
    map.where = root.where();
    measure_map(ctx, root);
    read_render_order(map, root);
    map.parallax_origin = read_pixels(root, "parallaxoriginx", "parallaxoriginy");
    if (!root.text("backgroundcolor").empty()) {
        map.background = root.require("backgroundcolor").as_color();
    }
    map.properties = read_properties(root);

    read_layers(ctx, root, read_tilesets(ctx, root));
    number_objects_without_id(map);
    return std::move(map);
}

// `shared` holds the tilesets and images that the map starts with.
Map read_map_file(const FileSystem& files, const std::filesystem::path& path,
                  const SourceLocation& named_at, Map shared) {
    try {
        const xml::Document document = read_document(files, path, "map", named_at);
        return read_root(files, document.root(), std::move(shared));
    } catch (const std::bad_alloc&) {
        throw InputError({path.string(), 1}, "the map is too large for the available memory");
    }
}

}  // namespace

Map read_map(const FileSystem& files, const std::filesystem::path& path,
             const SourceLocation& named_at) {
    return read_map_file(files, path, named_at, {});
}

Map read_piece(const FileSystem& files, const std::filesystem::path& path, Map& host,
               const SourceLocation& named_at) {
    Map piece =
        read_map_file(files, path, named_at,
                      {.images = std::move(host.images), .tilesets = std::move(host.tilesets)});
    host.images = std::exchange(piece.images, {});
    host.tilesets = std::exchange(piece.tilesets, {});
    return piece;
}

}  // namespace gg::tiled
