#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;

int main() {
    srand(time(0));

    // Step 1: The bounds

    // Step 2: The hidden number

    // Step 3: A guess in range

    // Step 4: The three replies

    return 0;
}
