"""The music: the sequencer, the instruments, and one module for each piece."""
