zenda: {name: Around Zenda}
