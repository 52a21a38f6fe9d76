// The tests of the runner start this program, whose first argument says what it does wrong.
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <functional>
#include <iostream>
#include <map>
#include <string>
#include <thread>
#include <unistd.h>
#include <vector>

namespace {

void sleepLong() {
    std::this_thread::sleep_for(std::chrono::hours(1));
}

void spin() {
    for (volatile bool goesOn = true; goesOn;) {
    }
}

void flood(std::ostream& stream, int mebibytes) {
    for (const std::string block(1 << 20, '#'); mebibytes > 0; --mebibytes) {
        stream << block;
    }
}

void hog() {
    std::vector<std::string> blocks;
    while (blocks.size() < 200) {
        blocks.emplace_back(1 << 20, '#');
    }
    spin();
}

/// The child is started through a shell, so it is a grandchild. This returns when it has written its number
/// into the file.
void startChild(const std::string& self, const std::string& file) {
    // The shell of Windows would strip the outer quotation marks from a command that begins with one.
    const std::string command = "cd . && \"" + self + "\" note-and-sleep \"" + file + '"';
    std::thread([command] { return std::system(command.c_str()); }).detach(); // NOLINT(cert-env33-c)
    while (!std::filesystem::exists(file)) {
        std::this_thread::yield();
    }
}

void noteNumber(const std::string& file) {
    std::ofstream(file + ".new") << getpid();
    std::filesystem::rename(file + ".new", file);
}

} // namespace

int main(int argc, char** argv) {
    const std::string word = argc > 2 ? argv[2] : "";
    const std::map<std::string, std::function<void()>> acts{
        {"say", [&] { std::cout << word << '\n'; }},
        {"print", [&] { std::cout << std::ifstream(word, std::ios::binary).rdbuf(); }},
        {"write", [&] { std::ofstream(word) << std::cin.rdbuf(); }},
        {"copy",
         [] {
             std::cout << std::cin.rdbuf();
             std::cerr << "oops\n";
         }},
        {"where",
         [] {
             std::cout << (std::filesystem::is_empty(".") ? std::filesystem::current_path().string() : "");
         }},
        {"spin", spin},
        {"sleep", sleepLong},
        {"hog", hog},
        {"flood", [] { flood(std::cout, 1000); }},
        {"flood-errors", [] { flood(std::cerr, 5); }},
        {"flood-file",
         [] {
             std::ofstream file("file");
             flood(file, 200);
             spin();
         }},
        {"crash",
         [] {
             volatile int* volatile nowhere = nullptr;
             *nowhere = 0;
         }},
        {"fail", [] { std::_Exit(3); }},
        {"leave-child",
         [&] {
             startChild(argv[0], word);
             std::_Exit(0);
         }},
        {"keep-child",
         [&] {
             startChild(argv[0], word);
             sleepLong();
         }},
        {"note-and-sleep", [&] {
             noteNumber(word);
             sleepLong();
         }}};
    acts.at(argv[1])();
}
