#pragma once
using Buffer = char*;
