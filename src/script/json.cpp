#include "script/json.hpp"

#include "core/text.hpp"

namespace gg::script {

Json number_json(float number) {
    return parse_number(fmt::format("{}", number)).value_or(0.0) + 0.0;  // adding turns -0 into 0
}

Json point_json(Vec2 point) {
    return {{"x", number_json(point.x)}, {"y", number_json(point.y)}};
}

void add_place(Json& json, Vec2 position) {
    json["x"] = number_json(position.x);
    json["y"] = number_json(position.y);
}

std::string one_line(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace gg::script
