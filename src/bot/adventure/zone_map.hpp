#pragma once

#include <map>
#include <vector>

#include "bot/perception.hpp"

// Divides a level into zones along the edges of everything that can open or shut, so that the bot
// can ask where it could walk if the doors were otherwise.
namespace gg::bot {

// A place to stand, and its zone.
struct Footing {
    Vec2 spot{};
    int zone = 0;
};

enum class BarrierKind { Door, Breakable, Pit };

struct Barrier {
    BarrierKind kind = BarrierKind::Door;
    Serial id = 0;
    Box area{};
    WireIndex wire = kNoWire;

    bool operator==(const Barrier&) const = default;
};

// Connected ground that the same barriers cover. Most zones have none.
struct Zone {
    std::vector<int> barriers{};
    std::vector<int> neighbours{};
};

// A place from which a volley hits a switch while the barriers in its way are open.
struct SwitchShot {
    Footing footing{};
    std::vector<int> barriers{};
    float difficulty = 0.0f;
};

// It is the same however the scene came to be as it is, so it is not part of the game state.
class ZoneMap {
public:
    explicit ZoneMap(const LevelContext& context);

    void update(const Perception& perception);

    // The terrain as it would be with every barrier open.
    const Terrain& open_terrain() const { return open_; }
    // The doors come first, in the scene's order.
    const std::vector<Barrier>& barriers() const { return barriers_; }
    const std::vector<Zone>& zones() const { return zones_; }
    // Returns a footing in each zone next to the barrier.
    const std::vector<Footing>& footings_at(int barrier) const { return footings_[barrier]; }

    std::optional<Footing> footing_at(Vec2 point) const;
    // Returns the nearest footing within `reach` that is free now and has a view of `place`.
    std::optional<Footing> footing_near(const Perception& perception, Vec2 place,
                                        float reach) const;
    // Returns the nearest footing, and then others all round with a view of `place`.
    std::vector<Footing> footings_in_view(const Perception& perception, Vec2 place) const;
    // Returns the footing nearest to `place` in each zone within `reach`, whatever lies between.
    std::vector<Footing> footings_around(Vec2 place, float reach) const;

    // Calls `visit` with each footing in and next to the area.
    template <class Visit>
    void for_each_footing(const Box& area, const Visit& visit) const {
        for_each_node(area, [&](int node) {
            visit(Footing{open_.nav_grid.spot(node), zone_of_node_[node]});
        });
    }

    // The shots at each switch, by its id. It is emptied when the zones change.
    std::map<Serial, std::vector<SwitchShot>>& shot_cache() const { return shot_cache_; }

private:
    template <class Visit>
    void for_each_node(const Box& area, const Visit& visit) const {
        const physics::Lattice& lattice = open_.nav_grid.lattice();
        const Box grown = inflated(area, physics::Lattice::kSpacing);
        for (int row = lattice.row_at(area.min.y); row <= lattice.row_at(grown.max.y); ++row) {
            const int last_column = lattice.column_at(grown.max.x);
            for (int column = lattice.column_at(area.min.x); column <= last_column; ++column) {
                const int node = lattice.node(column, row);
                if (open_.nav_grid.is_open(node)) visit(node);
            }
        }
    }

    void find_zones(float radius);
    void link_zones(int node, int other);

    Terrain open_;
    std::vector<Barrier> barriers_;
    std::vector<Zone> zones_;
    std::vector<int> zone_of_node_;
    std::vector<std::vector<Footing>> footings_;
    mutable std::map<Serial, std::vector<SwitchShot>> shot_cache_;
};

}  // namespace gg::bot
