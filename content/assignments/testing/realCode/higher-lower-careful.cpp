#include <iostream>
#include <random>

int ask(const std::string &question) {
    int number;
    std::cout << question;
    while (!(std::cin >> number)) {
        std::cin.clear();
        std::cin.ignore(1000, '\n');
        std::cout << "Digits only: ";
    }
    return number;
}

int main() {
    int low = 0, high = 0;
    while (low >= high) {
        low = ask("Low? ");
        high = ask("High? ");
    }
    std::random_device device;
    std::mt19937 engine(device());
    std::uniform_int_distribution<int> range(low, high);
    const int number = range(engine);
    for (;;) {
        int guess = ask("Guess? ");
        if (guess < low || guess > high) { std::cout << "Out of range\n"; continue; }
        if (guess == number) break;
        std::cout << "Too " << (guess < number ? "low" : "high") << "\n";
    }
    std::cout << "Correct\n";
}
