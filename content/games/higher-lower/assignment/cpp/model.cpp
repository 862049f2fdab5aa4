#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;

int main() {
    srand(time(0));
    int Lower, Upper, Guess;
    cout << "Two bounds: ";
    cin >> Lower >> Upper;
    while (Lower >= Upper) {
        cout << "The first must be lower. Two bounds: ";
        cin >> Lower >> Upper;
    }
    int Secret = rand() % (Upper - Lower + 1) + Lower;  // secret
    do {
        cout << "Your guess: ";
        cin >> Guess;
        while (Guess < Lower || Guess > Upper) {
            cout << "Out of range. Your guess: ";
            cin >> Guess;
        }
        if (Guess < Secret) cout << "Too low" << endl;
        else if (Guess > Secret) cout << "Too high" << endl;
        else cout << "Correct!" << endl;
    } while (Guess != Secret);
    return 0;
}
