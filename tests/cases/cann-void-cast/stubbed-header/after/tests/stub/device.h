#pragma once
using Handle = long;
