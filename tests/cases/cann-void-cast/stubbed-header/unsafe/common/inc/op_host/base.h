#pragma once
using Buffer = void*;
