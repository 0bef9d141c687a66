const BUILD = {"version":"a98aef409c81","files":["app.webmanifest","assets/AnalysisPage-DRq1wOqO.js","assets/FromLink-yJeiePC1.js","assets/Games-IpqOQPS5.js","assets/Invite-DDhmuHOE.js","assets/Learn-DlPEKSBF.js","assets/NeedsServer-D0xJHQIX.js","assets/OnlinePage-DkFzGCud.js","assets/Puzzles-COtzYTfU.js","assets/ReviewPage-oFKu28FR.js","assets/Rules-B0V1IK8E.js","assets/ShareLink-BylzmuIo.js","assets/alegreya-latin-700-italic-Czf8XOXC.woff2","assets/api-BONjdUjF.js","assets/awari-HmbnxJTB.ayon","assets/ayoayo-e7btmulj.ayon","assets/endodoi-BX01XjfF.ayon","assets/engine-Cj5Jt4kh.wasm","assets/engine-simd-Dm6OR8m1.wasm","assets/index-DrHy5ZJY.js","assets/jerin-Be5iEh7v.ayon","assets/kalah-Dm1Vk4pz.ayon","assets/layli-goobalay-CzabLzOt.ayon","assets/names-1qAS8OZq.js","assets/nunito-latin-400-normal-r8SDr6Up.woff2","assets/nunito-latin-800-normal-Dz8SOQK_.woff2","assets/oware-Bl-qzNjX.ayon","assets/rules-DSY_51X8.wasm","assets/server-CNG-stOH.js","assets/style-08VDsPee.css","assets/twos-and-threes-B2u7c6YC.ayon","assets/worker-Bq_878AZ.js","icon-192.png","icon-512.png","icon.svg","index.html","licences.txt"]};
// Copies of the app under other paths of one host keep their own caches.
const prefix = `ayoayo ${self.registration.scope} `;
const cacheName = prefix + BUILD.version;
self.addEventListener("install", (event) => {
	const unused = new URL(self.location.href).searchParams.get("without");
	const requests = BUILD.files.filter((file) => !unused || !file.endsWith(unused)).map((file) => new Request(file === "index.html" ? "./" : file, { cache: "no-cache" }));
	event.waitUntil(caches.open(cacheName).then((cache) => cache.addAll(requests)));
});
async function takeOver() {
	const stale = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
	await Promise.all(stale.map((name) => caches.delete(name)));
	await self.clients.claim();
}
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
// A new version waits until the player asks for it.
self.addEventListener("message", () => self.skipWaiting());
self.addEventListener("fetch", (event) => {
	const [address = ""] = event.request.url.split(/[?#]/);
	const file = address.replace(self.registration.scope, "") || "index.html";
	if (event.request.method === "GET" && BUILD.files.includes(file)) {
		const kept = caches.match(file === "index.html" ? "./" : file, {
			cacheName,
			ignoreVary: true
		});
		event.respondWith(kept.then((response) => response ?? fetch(event.request)));
	}
});

