#pragma once

#include <functional>

namespace gg {

// When the X server goes away or destroys the window, Xlib ends the program from inside the call
// that noticed, and SDL sends no event. While this object exists, `save` runs first and the program
// exits with status 2. On Wayland SDL sends SDL_QUIT, so this does nothing there.
class DisplayLossHandler {
public:
    // SDL's video must have been started.
    explicit DisplayLossHandler(std::function<void()> save);
    DisplayLossHandler(const DisplayLossHandler&) = delete;
    DisplayLossHandler& operator=(const DisplayLossHandler&) = delete;
    ~DisplayLossHandler();

private:
    using IoErrorHandler = int (*)(void* display);
    using ErrorHandler = int (*)(void* display, void* error);

    // Installs the two handlers, and stores the ones that they replace.
    void swap_handlers();

    std::function<void()> save_;
    void* xlib_ = nullptr;
    IoErrorHandler io_error_handler_;
    ErrorHandler error_handler_;
};

}  // namespace gg
