#pragma once
#include <cstddef>
#include <string>
#include <string_view>

void audit(int user, std::string_view action);
void remember(const std::string &notice);
std::size_t noticesKept();

void signIn(int user);
void changePassword(int user);
