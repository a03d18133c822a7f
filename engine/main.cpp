#include "cli/arguments.hpp"

int main(int argc, char** argv) { return misstep::run_command({argv + 1, argv + argc}); }
