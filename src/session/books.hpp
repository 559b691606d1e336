#pragma once

#include "session/session.hpp"

// What session.cpp tells the saves, the replay and the progress. Others need only saving.hpp.
namespace gg {

// Round the start of a game, new or loaded, and after a change of level within one.
void close_books(Session& session);
void open_books(Session& session);
void note_new_level(Session& session);

// Completes the replay, if one is being written, and waits for it.
void finish_recording(Session& session);

// Round each call of tick().
void note_coming(Session& session, const Input& input);
void note_done(Session& session, const Input& input, const Events& events);

// Once the session is at rest again after a tick or a command.
void save_if_due(Session& session);

}  // namespace gg
