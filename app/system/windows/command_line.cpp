#include "system/windows/command_line.h"

#include <array>
#include <map>
#include <windows.h>

namespace boomoo::system {
namespace {

std::wstring wide(const std::string& text) {
    std::wstring result(text.size(), L'\0');
    result.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), result.data(),
                                      static_cast<int>(result.size())));
    return result;
}

/// A backslash is doubled only where a quotation mark follows it.
std::wstring quoted(const std::wstring& word) {
    if (!word.empty() && word.find_first_of(L" \t\n\"") == std::wstring::npos) {
        return word;
    }
    std::wstring text = L"\"";
    std::size_t backslashes = 0;
    for (const wchar_t character : word) {
        text.append(character == L'"' ? backslashes + 1 : 0, L'\\');
        text += character;
        backslashes = character == L'\\' ? backslashes + 1 : 0;
    }
    return text.append(backslashes, L'\\') + L'"';
}

/// GCC reads a path in the system's old code page, which may lack the letters of the user's name. A short
/// name is ASCII.
std::wstring shortNameOf(const std::filesystem::path& folder) {
    std::array<wchar_t, MAX_PATH> name{};
    const DWORD length = GetShortPathNameW(folder.c_str(), name.data(), MAX_PATH);
    return length > 0 && length < MAX_PATH ? name.data() : folder.native();
}

struct IgnoringCase {
    bool operator()(const std::wstring& a, const std::wstring& b) const {
        return _wcsicmp(a.c_str(), b.c_str()) < 0;
    }
};

} // namespace

std::wstring commandLineOf(const std::vector<std::string>& words) {
    std::wstring line;
    for (const std::string& word : words) {
        line += (line.empty() ? L"" : L" ") + quoted(wide(word));
    }
    return line;
}

std::wstring environmentFor(const Launch& launch) {
    std::map<std::wstring, std::wstring, IgnoringCase> variables;
    const auto set = [&variables](const std::wstring& entry) {
        // The names of a few hidden variables begin with an equals sign.
        if (const std::size_t equals = entry.find(L'=', 1); equals != std::wstring::npos) {
            variables[entry.substr(0, equals)] = entry.substr(equals + 1);
        }
    };
    wchar_t* const own = GetEnvironmentStringsW();
    for (const wchar_t* entry = own; *entry != L'\0'; entry += wcslen(entry) + 1) {
        set(entry);
    }
    FreeEnvironmentStringsW(own);
    variables.erase(L"LANGUAGE");
    variables[L"LC_ALL"] = L"C";
    variables[L"TMP"] = variables[L"TEMP"] = variables[L"TMPDIR"] = shortNameOf(launch.folder);
    variables[L"PATH"].insert(
        0,
        std::filesystem::path(wide(launch.command.front())).parent_path().make_preferred().native() + L';');
    for (const std::string& variable : launch.variables) {
        set(wide(variable));
    }
    std::wstring block;
    for (const auto& [name, value] : variables) {
        block.append(name).append(L"=").append(value).push_back(L'\0');
    }
    return block;
}

} // namespace boomoo::system
