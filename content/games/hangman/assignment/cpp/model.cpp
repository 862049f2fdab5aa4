#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using namespace std;

int main() {
    srand(time(0));
    string Words[] = {"planet", "bridge", "yellow", "banana", "ice cream"};

    // Step 1: Say hello
    cout << "Welcome to Hangman!" << endl;

    // Step 2: Pick a word
    string SecretWord = Words[rand() % 5];  // secret

    // Step 3: Hide it
    string GuessWord = SecretWord;
    for (int x = 0; x < GuessWord.size(); x++) {
        if (GuessWord[x] != ' ') GuessWord[x] = '.';
    }

    // Step 4: Set up the variables
    int BadGuesses = 0;
    string LettersGuessed = "";

    // Step 5: The main loop
    while (BadGuesses < 6 && GuessWord != SecretWord) {
        // Step 6: Draw the gallows
        cout << "Misses: " << BadGuesses << endl;

        // Step 7: Show the letters tried
        cout << "Tried: " << LettersGuessed << endl;

        // Step 8: Show the word so far
        cout << GuessWord << endl;

        // Step 9: Ask for a letter
        string Letter;
        cout << "Your letter: ";
        cin >> Letter;
        LettersGuessed += Letter;

        // Step 10: Look for the letter
        int Location = SecretWord.find(Letter, 0);
        if (Location > SecretWord.size()) BadGuesses++;
        else while (Location < SecretWord.size()) {
            GuessWord.replace(Location, 1, Letter);
            Location = SecretWord.find(Letter, Location + 1);
        }
    }

    // Step 11: Say how it ended
    if (BadGuesses == 6) cout << "You lose" << endl;
    else cout << "You win" << endl;
    return 0;
}
