#pragma once

#include <optional>
#include <string>

namespace gg {

// Reads standard input a line at a time. The last line needs no line break. A line of more than
// kMaxFileBytes throws InputError.
class InputLines {
public:
    // Returns the next line if all of it has arrived, and does not wait.
    std::optional<std::string> take_line();
    // Returns nothing at the end of the input.
    std::optional<std::string> wait_for_line();
    // Returns true once the last line has been taken.
    bool has_ended() const { return is_closed_ && start_ == buffer_.size(); }

private:
    std::optional<std::string> take_buffered_line();
    // This waits if nothing has arrived.
    void read_more();

    std::string buffer_;
    std::size_t start_ = 0;     // of the next line
    std::size_t searched_ = 0;  // there is no line break between `start_` and here
    bool is_closed_ = false;
};

}  // namespace gg
