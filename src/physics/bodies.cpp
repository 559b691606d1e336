#include "physics/bodies.hpp"

#include <box2d/box2d.h>

namespace gg::physics {
namespace {

constexpr float kPixelsPerMetre = 16.0f;
// Box2D's unit of time is our tick, so that a velocity is added to a position unrounded.
constexpr float kTimeStep = 1.0f;
constexpr int kVelocityIterations = 8;
constexpr int kPositionIterations = 3;
// Fixtures that share a negative group never collide.
constexpr int kBodyGroup = -1;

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
        ground.CreateFixture(&shape, 0.0f);
    }
}

b2Body* add_body(b2World& world, const Body& body) {
    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    definition.position = in_metres(body.position);
    definition.linearVelocity = in_metres(body.velocity);
    definition.fixedRotation = true;
    b2Body* const made = world.CreateBody(&definition);

    const b2CircleShape shape = circle({}, body.radius);
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.density = 1.0f;
    fixture.friction = 0.0f;
    fixture.filter.groupIndex = kBodyGroup;
    made->CreateFixture(&fixture);
    return made;
}

}  // namespace

void step_bodies(std::span<Body> bodies, const Walls& walls, std::span<const Post> posts) {
    const auto moving = [](const Body& body) { return body.velocity != Vec2{}; };
    if (std::none_of(bodies.begin(), bodies.end(), moving)) return;

    b2World world({0.0f, 0.0f});
    world.SetAllowSleeping(false);
    const b2BodyDef fixed;
    b2Body& ground = *world.CreateBody(&fixed);

    std::vector<std::pair<Body*, b2Body*>> stepped;
    for (Body& body : bodies) {
        if (!moving(body)) continue;
        add_surroundings(ground, body, walls, posts);
        stepped.emplace_back(&body, add_body(world, body));
    }

    world.Step(kTimeStep, kVelocityIterations, kPositionIterations);

    for (const auto& [body, result] : stepped) {
        // Squeezed between a post and a wall, the solver may settle on the wall's far side.
        const Vec2 position = in_pixels(result->GetPosition());
        if (walls.clear_line(body->position, position)) body->position = position;
        body->velocity = in_pixels(result->GetLinearVelocity());
    }
}

}  // namespace gg::physics
