#include "script/commands/script_commands.hpp"

#include "core/text.hpp"

namespace gg::script {

void require_keyword(const Value& word, std::string_view keyword) {
    if (trim_lower(word.text) != keyword)
        Value{"the next word", word.text, word.where}.throw_expected(keyword);
}

void with_error_location(const Arguments& in, const std::function<void()>& use_file) {
    try {
        use_file();
    } catch (const InputError& error) {
        throw InputError(in.where, error.what());
    }
}

}  // namespace gg::script
