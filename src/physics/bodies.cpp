#include "physics/bodies.hpp"

#include <box2d/box2d.h>

#include <array>
#include <tuple>

namespace gg::physics {
namespace {

constexpr float kPixelsPerMetre = 16.0f;
// Box2D's unit of time is our tick, so that a velocity is added to a position unrounded.
constexpr float kTimeStep = 1.0f;
constexpr int kVelocityIterations = 8;
constexpr int kPositionIterations = 3;

// Box2D's collision categories.
constexpr uint16 kWallBit = 1;
constexpr uint16 kPostBit = 2;
constexpr uint16 kWalkerBit = 4;
constexpr uint16 kRollerBit = 8;
constexpr uint16 kGhostlyBit = 16;

b2Filter filter_for(Bulk bulk) {
    // In the order of Bulk: what it is, and what it meets.
    constexpr std::array<std::pair<uint16, uint16>, 3> kFilters{{
        {kWalkerBit, kWallBit | kPostBit | kRollerBit},
        {kRollerBit, kWallBit | kPostBit | kRollerBit | kWalkerBit},
        {kGhostlyBit, kWallBit},
    }};
    b2Filter filter;
    std::tie(filter.categoryBits, filter.maskBits) = kFilters[static_cast<std::size_t>(bulk)];
    return filter;
}

bool can_meet(Bulk a, Bulk b) {
    return (filter_for(a).maskBits & filter_for(b).categoryBits) != 0;
}

b2Vec2 in_metres(Vec2 pixels) {
    return {pixels.x / kPixelsPerMetre, pixels.y / kPixelsPerMetre};
}

Vec2 in_pixels(b2Vec2 metres) {
    return Vec2{metres.x, metres.y} * kPixelsPerMetre;
}

b2CircleShape circle(Vec2 centre, float radius) {
    b2CircleShape shape;
    shape.m_p = in_metres(centre);
    shape.m_radius = radius / kPixelsPerMetre;
    return shape;
}

void add_surroundings(b2Body& ground, const Body& body, const Walls& walls,
                      std::span<const Post> posts) {
    const float reach = length(body.velocity) + 2.0f * body.radius;
    for (const Segment& edge : walls.edges_near(grown({body.position, body.position}, reach))) {
        b2EdgeShape shape;
        shape.SetTwoSided(in_metres(edge.from), in_metres(edge.to));
        ground.CreateFixture(&shape, 0.0f);
    }
    for (const Post& post : posts) {
        if (!within(post.position, body.position, reach + post.radius)) continue;
        const b2CircleShape shape = circle(post.position, post.radius);
        b2FixtureDef fixture;
        fixture.shape = &shape;
        fixture.filter.categoryBits = kPostBit;
        ground.CreateFixture(&fixture);
    }
}

b2Body* add_body(b2World& world, const Body& body) {
    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    definition.position = in_metres(body.position);
    definition.linearVelocity = in_metres(body.velocity);
    definition.fixedRotation = true;
    b2Body* const made = world.CreateBody(&definition);

    const b2CircleShape disc = circle({}, body.radius);
    b2FixtureDef fixture;
    fixture.shape = &disc;
    fixture.friction = 0.0f;
    fixture.density = 1.0f;
    fixture.restitution = body.bounce;
    fixture.restitutionThreshold = 0.0f;
    fixture.filter = filter_for(body.bulk);
    made->CreateFixture(&fixture);
    return made;
}

bool is_moving(const Body& body) {
    return body.velocity != Vec2{};
}

bool may_be_struck(const Body& body, std::span<const Body> bodies) {
    constexpr float kMarginPx = 1.0f;
    return std::any_of(bodies.begin(), bodies.end(), [&](const Body& other) {
        if (!is_moving(other) || !can_meet(body.bulk, other.bulk)) return false;
        const float reach = body.radius + other.radius + length(other.velocity) + kMarginPx;
        return within(body.position, other.position, reach);
    });
}

}  // namespace

void step_bodies(std::span<Body> bodies, const Walls& walls, std::span<const Post> posts) {
    if (std::none_of(bodies.begin(), bodies.end(), is_moving)) return;

    b2World world({0.0f, 0.0f});
    world.SetAllowSleeping(false);
    const b2BodyDef fixed;
    b2Body& ground = *world.CreateBody(&fixed);

    for (Body& body : bodies) {
        if (!is_moving(body) && !may_be_struck(body, bodies)) continue;
        add_surroundings(ground, body, walls, posts);
        add_body(world, body)->GetUserData().pointer = &body - bodies.data();
    }

    world.Step(kTimeStep, kVelocityIterations, kPositionIterations);

    for (b2Body* result = world.GetBodyList(); result; result = result->GetNext()) {
        if (result == &ground) continue;
        Body* const body = &bodies[result->GetUserData().pointer];
        // Squeezed between a post and a wall, the solver may settle on the wall's far side.
        const Vec2 position = in_pixels(result->GetPosition());
        if (walls.clear_line(body->position, position)) body->position = position;
        body->velocity = in_pixels(result->GetLinearVelocity());
    }
}

}  // namespace gg::physics
