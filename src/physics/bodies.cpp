#include "physics/bodies.hpp"

#include <box2d/box2d.h>

#include <array>
#include <tuple>

namespace gg::physics {
namespace {

constexpr float kPixelsPerMetre = 16.0f;
// Box2D's unit of time is one tick, so a velocity is added to a position without rounding.
constexpr float kTimeStep = 1.0f;
constexpr int kVelocityIterations = 8;
constexpr int kPositionIterations = 3;

// Box2D's collision categories.
constexpr uint16 kWallBit = 1;
constexpr uint16 kObstacleBit = 2;
constexpr uint16 kCharacterBit = 4;
constexpr uint16 kPushableBit = 8;
constexpr uint16 kGhostBit = 16;

b2Filter filter_for(BodyType type) {
    // The category and the mask of each BodyType, in the enum's order.
    constexpr std::array<std::pair<uint16, uint16>, 3> kFilters{{
        {kCharacterBit, kWallBit | kObstacleBit | kPushableBit},
        {kPushableBit, kWallBit | kObstacleBit | kPushableBit | kCharacterBit},
        {kGhostBit, kWallBit},
    }};
    b2Filter filter;
    std::tie(filter.categoryBits, filter.maskBits) = kFilters[static_cast<std::size_t>(type)];
    return filter;
}

bool can_collide(BodyType a, BodyType b) {
    return (filter_for(a).maskBits & filter_for(b).categoryBits) != 0;
}

b2Vec2 to_metres(Vec2 pixels) {
    return {pixels.x / kPixelsPerMetre, pixels.y / kPixelsPerMetre};
}

Vec2 to_pixels(b2Vec2 metres) {
    return Vec2{metres.x, metres.y} * kPixelsPerMetre;
}

b2CircleShape circle(Vec2 centre, float radius) {
    b2CircleShape shape;
    shape.m_p = to_metres(centre);
    shape.m_radius = radius / kPixelsPerMetre;
    return shape;
}

void add_nearby_fixtures(b2Body& ground, const Body& body, const Walls& walls,
                         const SpatialGrid& obstacles) {
    const float reach = length(body.velocity) + 2.0f * body.radius;
    for (const Segment& edge : walls.edges_near(box_around(body.position, reach))) {
        b2EdgeShape shape;
        shape.SetTwoSided(to_metres(edge.from), to_metres(edge.to));
        ground.CreateFixture(&shape, 0.0f);
    }
    obstacles.for_each_in(box_around(body.position, reach), [&](const SpatialGrid::Entry& entry) {
        const CircleObstacle obstacle = obstacle_of(entry);
        if (!within(obstacle.position, body.position, reach + obstacle.radius)) return;
        const b2CircleShape shape = circle(obstacle.position, obstacle.radius);
        b2FixtureDef fixture;
        fixture.shape = &shape;
        fixture.filter.categoryBits = kObstacleBit;
        ground.CreateFixture(&fixture);
    });
}

b2Body* add_body(b2World& world, const Body& body) {
    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    definition.position = to_metres(body.position);
    definition.linearVelocity = to_metres(body.velocity);
    definition.fixedRotation = true;
    b2Body* const created = world.CreateBody(&definition);

    const b2CircleShape disc = circle({}, body.radius);
    b2FixtureDef fixture;
    fixture.shape = &disc;
    fixture.friction = 0.0f;
    fixture.density = 1.0f;
    fixture.restitution = body.bounce;
    fixture.restitutionThreshold = 0.0f;
    fixture.filter = filter_for(body.type);
    created->CreateFixture(&fixture);
    return created;
}

bool is_moving(const Body& body) {
    return body.velocity != Vec2{};
}

// Fills `grid` with the squares that the moving bodies can reach on this tick.
void index_moving_bodies(std::span<const Body> bodies, SpatialGrid& grid) {
    constexpr float kCellSize = 32.0f;
    constexpr float kMarginPx = 1.0f;
    grid.clear();
    for (const Body& body : bodies) {
        if (!is_moving(body)) continue;
        const float reach = body.radius + length(body.velocity) + kMarginPx;
        grid.add({body.position, {reach, reach}, static_cast<std::int32_t>(&body - bodies.data())});
    }
    grid.build(kCellSize);
}

bool may_be_hit(const Body& body, std::span<const Body> bodies, const SpatialGrid& moving) {
    return moving.find_first(
        box_around(body.position, body.radius), [&](const SpatialGrid::Entry& other) {
            return can_collide(body.type, bodies[other.id].type) &&
                   within(body.position, other.position, body.radius + other.half_size.x);
        });
}

}  // namespace

void step_bodies(std::span<Body> bodies, const Walls& walls, const SpatialGrid& obstacles,
                 SpatialGrid& scratch) {
    if (std::none_of(bodies.begin(), bodies.end(), is_moving)) return;

    b2World world({0.0f, 0.0f});
    world.SetAllowSleeping(false);
    const b2BodyDef ground_definition;
    b2Body& ground = *world.CreateBody(&ground_definition);

    index_moving_bodies(bodies, scratch);
    for (Body& body : bodies) {
        if (!is_moving(body) && !may_be_hit(body, bodies, scratch)) continue;
        add_nearby_fixtures(ground, body, walls, obstacles);
        add_body(world, body)->GetUserData().pointer = &body - bodies.data();
    }

    world.Step(kTimeStep, kVelocityIterations, kPositionIterations);

    for (b2Body* result = world.GetBodyList(); result; result = result->GetNext()) {
        if (result == &ground) continue;
        Body* const body = &bodies[result->GetUserData().pointer];
        // If a body is squeezed between an obstacle and a wall, the solver may push it through the
        // wall.
        const Vec2 position = to_pixels(result->GetPosition());
        if (walls.is_line_clear(body->position, position)) body->position = position;
        body->velocity = to_pixels(result->GetLinearVelocity());
    }
}

}  // namespace gg::physics
