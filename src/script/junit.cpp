#include "script/junit.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/text.hpp"

namespace gg::script {
namespace {

// A message can quote any bytes of a script, but XML forbids invalid UTF-8, most control
// characters, U+FFFE and U+FFFF.
std::string escaped(std::string_view text) {
    constexpr std::u32string_view kMarkup = U"&<>\"\n";
    std::string result;
    for (const char32_t character : decode_utf8(text)) {
        if (kMarkup.find(character) != std::u32string_view::npos) {
            result += fmt::format("&#{};", static_cast<int>(character));
        } else {
            const bool is_allowed = character >= ' ' && character != 0xFFFE && character != 0xFFFF;
            append_utf8(result, is_allowed ? character : kReplacementCharacter);
        }
    }
    return result;
}

}  // namespace

std::string junit_report(std::span<const TestResult> results) {
    int failures = 0;
    int errors = 0;
    std::string cases;
    for (const TestResult& result : results) {
        cases += fmt::format(R"(  <testcase classname="gravegoods" name="{}" time="{:.3f}">)",
                             escaped(result.name), result.seconds);
        if (!result.error.empty()) {
            ++errors;
            cases += fmt::format(R"(<error message="{}"/>)", escaped(result.error));
        } else if (!result.failures.empty()) {
            ++failures;
            cases += fmt::format(R"(<failure message="{}">{}</failure>)",
                                 escaped(result.failures.front()),
                                 escaped(fmt::format("{}", fmt::join(result.failures, "\n"))));
        }
        cases += "</testcase>\n";
    }
    return fmt::format("{} tests=\"{}\" failures=\"{}\" errors=\"{}\">\n{}</testsuite>\n",
                       kJunitFile.signature, results.size(), failures, errors, cases);
}

}  // namespace gg::script
