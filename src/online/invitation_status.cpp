#include "online/invitation_status.hpp"
