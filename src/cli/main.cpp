#include <iostream>

#include "cli/program.hpp"
#include "core/error.hpp"
#include "platform/process.hpp"

int main(int count, char** arguments) {
    gg::prepare_process();
    try {
        return gg::cli::run_program({arguments + 1, arguments + count}, arguments[0]);
    } catch (const gg::InputError& error) {
        std::cerr << error.what() << '\n';
    } catch (const std::bad_alloc&) {
        std::cerr << "gravegoods: out of memory\n";
    } catch (const std::exception& error) {
        std::cerr << "gravegoods: " << error.what() << '\n';
    }
    return gg::BadInput;
}
