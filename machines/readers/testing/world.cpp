// Linked with a program under test. It gives the run's draws, and ends when the inputs run out.
#include <cstdlib>
#include <iostream>
#include <sstream>
#include <string>

extern "C" int rand() noexcept {
  static std::istringstream draws(std::getenv("DRAWS"));
  int drawn = 0;
  draws >> drawn;
  return drawn;
}

extern "C" int system(const char *) { return 0; }

struct Keyboard : std::streambuf {
  std::string line;

  Keyboard() { std::cin.rdbuf(this); }

  int underflow() override {
    line.clear();
    for (int next = 0; next != '\n'; line += char(next)) {
      if ((next = std::getchar()) != EOF) continue;
      std::cout.flush();
      std::_Exit(77);
    }
    setg(line.data(), line.data(), line.data() + line.size());
    return static_cast<unsigned char>(line[0]);
  }
} keyboard;

struct Unbuffered {
  Unbuffered() { std::setvbuf(stdout, nullptr, _IONBF, 0); }
} unbuffered;
